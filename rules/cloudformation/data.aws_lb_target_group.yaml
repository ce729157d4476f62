Version: 1
ResourceType: {From: data.aws_lb_target_group, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [elasticloadbalancing:DescribeTargetGroups], On: '"*"'}
    - {Actions: [elasticloadbalancing:DescribeTags], On: '"*"', When: 'given(self.tags)'}
Constants: {Service: elbv2, Operation: describe_target_groups, Select: TargetGroups}
Properties:
  arn: {To: Parameters.TargetGroupArns, Value: '[value]'}
  name: {To: Parameters.Names, When: '!given(self.arn)', Value: '[value]'}
  tags: {To: Where, Value: '[{Path = "Tagged.TagDescriptions[0].Tags", Tags = value}]'}
Set:
  Details.Tagged: 'given(self.tags) ? {Operation = "describe_tags", With = "{ResourceArns: [TargetGroupArn]}"} : null'
Attributes:
  id: {Value: 'given(self.arn) ? self.arn : found("TargetGroupArn")'}
  arn: {Value: found("TargetGroupArn")}
  arn_suffix: {Value: 'found("join('''', [''targetgroup/'', after(TargetGroupArn, '':targetgroup/'')])")'}
  name: {Value: found("TargetGroupName")}
  port: {Value: found("Port")}
  protocol: {Value: found("Protocol")}
  target_type: {Value: found("TargetType")}
  vpc_id: {Value: found("VpcId")}
