Version: 1
Draft: true
ResourceType: {From: aws_grafana_workspace, To: AWS::Grafana::Workspace}
Properties:
  account_access_type: AccountAccessType
  authentication_providers: AuthenticationProviders
  data_sources: DataSources
  description: Description
  grafana_version: GrafanaVersion
  name: Name
  network_access_control:
    To: NetworkAccessControl
    Type: Map
    Schema:
      prefix_list_ids: PrefixListIds
      vpce_ids: VpceIds
  notification_destinations: NotificationDestinations
  organization_role_name: OrganizationRoleName
  organizational_units: OrganizationalUnits
  permission_type: PermissionType
  role_arn: RoleArn
  stack_set_name: StackSetName
  vpc_configuration:
    To: VpcConfiguration
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
Attributes:
  arn: {Value: '"arn:${partition}:grafana:${region}:${account}:/workspaces/${ref()}"'}
  endpoint: Endpoint
  grafana_version: GrafanaVersion
  id: {Value: ref()}
  saml_configuration_status: SamlConfigurationStatus
# Unmapped: configuration, kms_key_id, tags
