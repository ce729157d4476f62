Version: 1
Draft: true
ResourceType: {From: aws_sesv2_dedicated_ip_pool, To: AWS::SES::DedicatedIpPool}
Properties:
  pool_name: PoolName
  scaling_mode: ScalingMode
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:ses:${region}:${account}:dedicated-ip-pool/${ref()}"'}
  id: {Value: ref()}
