Version: 1
Draft: true
ResourceType: {From: aws_datasync_agent, To: AWS::DataSync::Agent}
Properties:
  activation_key: ActivationKey
  name: AgentName
  security_group_arns: SecurityGroupArns
  subnet_arns: SubnetArns
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_endpoint_id: VpcEndpointId
Attributes:
  arn: AgentArn
  id: {Value: ref()}
# Unmapped: ip_address, private_link_endpoint
