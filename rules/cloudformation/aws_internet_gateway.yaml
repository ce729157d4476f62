Version: 1
ResourceType: {From: aws_internet_gateway, To: AWS::EC2::InternetGateway}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
Resources:
  attachment:
    Type: AWS::EC2::VPCGatewayAttachment
    When: given(self.vpc_id)
    Set: {InternetGatewayId: ref(), VpcId: self.vpc_id}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:internet-gateway/${ref()}"'}
  owner_id: {Value: account}
Identifier: {AttachmentType: '"IGW"'}
Checked: {Against: requests}
