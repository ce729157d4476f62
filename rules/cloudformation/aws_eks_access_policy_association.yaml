Version: 1
ResourceType: {From: aws_eks_access_policy_association}
Set:
  AccessPolicies: '[for s in self.access_scope : {PolicyArn = self.policy_arn, AccessScope = {Type = s.type, Namespaces = s.namespaces}}]'
Fold:
  - {Into: '"${self.cluster_name}|${self.principal_arn}"', Type: aws_eks_access_entry}
Attributes:
  id: {Value: '"${self.cluster_name}#${self.principal_arn}#${self.policy_arn}"'}
Checked: source
