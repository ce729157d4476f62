Version: 1
Draft: true
ResourceType: {From: aws_route53recoveryreadiness_readiness_check, To: AWS::Route53RecoveryReadiness::ReadinessCheck}
Properties:
  readiness_check_name: ReadinessCheckName
  resource_set_name: ResourceSetName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ReadinessCheckArn
  id: {Value: ref()}
