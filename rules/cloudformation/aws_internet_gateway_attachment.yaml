Version: 1
ResourceType: {From: aws_internet_gateway_attachment, To: AWS::EC2::VPCGatewayAttachment}
Properties:
  internet_gateway_id: InternetGatewayId
  vpc_id: VpcId
Attributes:
  id: {Value: '"${self.internet_gateway_id}:${self.vpc_id}"'}
Identifier: {AttachmentType: '"IGW"'}
