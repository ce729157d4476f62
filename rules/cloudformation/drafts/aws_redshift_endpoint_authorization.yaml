Version: 1
Draft: true
ResourceType: {From: aws_redshift_endpoint_authorization, To: AWS::Redshift::EndpointAuthorization}
Properties:
  account: Account
  cluster_identifier: ClusterIdentifier
  vpc_ids: VpcIds
Attributes:
  allowed_all_vpcs: AllowedAllVPCs
  endpoint_count: EndpointCount
  grantee: Grantee
  grantor: Grantor
# Unmapped: force_delete
