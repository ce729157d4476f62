Version: 1
Draft: true
ResourceType: {From: aws_vpc_block_public_access_options, To: AWS::EC2::VPCBlockPublicAccessOptions}
Properties:
  internet_gateway_block_mode: InternetGatewayBlockMode
