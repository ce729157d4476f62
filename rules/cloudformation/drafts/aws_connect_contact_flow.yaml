Version: 1
Draft: true
ResourceType: {From: aws_connect_contact_flow, To: AWS::Connect::ContactFlow}
Properties:
  content: Content
  description: Description
  instance_id: {To: InstanceArn, Value: '"arn:${partition}:connect:${region}:${account}:instance/${value}"'}
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: {To: Type, Default: CONTACT_FLOW}
Attributes:
  arn: ContactFlowArn
# Unmapped: content_hash, filename
