Version: 1
Draft: true
ResourceType: {From: aws_redshift_endpoint_access, To: AWS::Redshift::EndpointAccess}
Properties:
  cluster_identifier: ClusterIdentifier
  endpoint_name: EndpointName
  resource_owner: ResourceOwner
  subnet_group_name: SubnetGroupName
  vpc_security_group_ids: VpcSecurityGroupIds
Attributes:
  address: Address
  id: {Value: ref()}
  port: Port
