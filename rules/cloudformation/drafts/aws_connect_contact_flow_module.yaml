Version: 1
Draft: true
ResourceType: {From: aws_connect_contact_flow_module, To: AWS::Connect::ContactFlowModule}
Properties:
  content: Content
  description: Description
  instance_id: {To: InstanceArn, Value: '"arn:${partition}:connect:${region}:${account}:instance/${value}"'}
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ContactFlowModuleArn
# Unmapped: content_hash, filename
