Version: 1
Draft: true
ResourceType: {From: aws_iot_policy, To: AWS::IoT::Policy}
Properties:
  name: PolicyName
  policy: {To: PolicyDocument, Handler: json_load}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
