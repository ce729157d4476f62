Version: 1
ResourceType: {From: aws_vpc_block_public_access_options, To: AWS::EC2::VPCBlockPublicAccessOptions}
Properties:
  internet_gateway_block_mode: {To: InternetGatewayBlockMode, Values: {block-bidirectional: block-bidirectional, block-ingress: block-ingress}}
Attributes:
  id: {Value: region}
  aws_account_id: {Value: account}
  aws_region: {Value: region}
