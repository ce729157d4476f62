Version: 1
Draft: true
ResourceType: {From: aws_opensearchserverless_vpc_endpoint, To: AWS::OpenSearchServerless::VpcEndpoint}
Properties:
  name: Name
  security_group_ids: SecurityGroupIds
  subnet_ids: SubnetIds
  vpc_id: VpcId
Attributes:
  id: {Value: ref()}
