Version: 1
Draft: true
ResourceType: {From: aws_route53recoveryreadiness_recovery_group, To: AWS::Route53RecoveryReadiness::RecoveryGroup}
Properties:
  cells: Cells
  recovery_group_name: RecoveryGroupName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: RecoveryGroupArn
  id: {Value: ref()}
