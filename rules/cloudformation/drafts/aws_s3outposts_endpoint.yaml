Version: 1
Draft: true
ResourceType: {From: aws_s3outposts_endpoint, To: AWS::S3Outposts::Endpoint}
Properties:
  access_type: AccessType
  customer_owned_ipv4_pool: CustomerOwnedIpv4Pool
  outpost_id: OutpostId
  security_group_id: SecurityGroupId
  subnet_id: SubnetId
Attributes:
  arn: Arn
  cidr_block: CidrBlock
  creation_time: CreationTime
