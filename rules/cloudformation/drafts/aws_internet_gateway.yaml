Version: 1
Draft: true
ResourceType: {From: aws_internet_gateway, To: AWS::EC2::InternetGateway}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
# Unmapped: vpc_id
