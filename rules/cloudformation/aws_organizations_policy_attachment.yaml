Version: 1
ResourceType: {From: aws_organizations_policy_attachment}
Properties:
  target_id: {To: TargetIds, Value: '[value]'}
  skip_destroy: {OnDelete: "the attachment is deleted or kept with its policy; set skip_destroy on the policy to keep both"}
Fold:
  - {Into: self.policy_id, Type: aws_organizations_policy}
Attributes:
  id: {Value: '"${self.target_id}:${self.policy_id}"'}
Checked: {Against: requests}
