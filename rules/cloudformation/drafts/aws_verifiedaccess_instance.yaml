Version: 1
Draft: true
ResourceType: {From: aws_verifiedaccess_instance, To: AWS::EC2::VerifiedAccessInstance}
Properties:
  cidr_endpoints_custom_subdomain: CidrEndpointsCustomSubDomain
  description: Description
  fips_enabled: FipsEnabled
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  creation_time: CreationTime
  id: {Value: ref()}
  last_updated_time: LastUpdatedTime
