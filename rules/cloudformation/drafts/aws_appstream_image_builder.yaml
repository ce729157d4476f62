Version: 1
Draft: true
ResourceType: {From: aws_appstream_image_builder, To: AWS::AppStream::ImageBuilder}
Properties:
  access_endpoint:
    To: AccessEndpoints
    Type: List
    Schema:
      endpoint_type: EndpointType
      vpce_id: VpceId
  appstream_agent_version: AppstreamAgentVersion
  description: Description
  display_name: DisplayName
  domain_join_info:
    To: DomainJoinInfo
    Type: Map
    Schema:
      directory_name: DirectoryName
      organizational_unit_distinguished_name: OrganizationalUnitDistinguishedName
  enable_default_internet_access: EnableDefaultInternetAccess
  iam_role_arn: IamRoleArn
  image_arn: ImageArn
  image_name: ImageName
  instance_type: InstanceType
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_config:
    To: VpcConfig
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
Attributes:
  arn: {Value: '"arn:${partition}:appstream:${region}:${account}:image-builder/${ref()}"'}
  id: {Value: ref()}
