Version: 1
ResourceType: {From: aws_fms_policy, To: AWS::FMS::Policy}
Properties:
  name: PolicyName
  description: PolicyDescription
  exclude_resource_tags: ExcludeResourceTags
  remediation_enabled: {To: RemediationEnabled, Default: false}
  delete_all_policy_resources: {To: DeleteAllPolicyResources, Default: true}
  delete_unused_fm_managed_resources: ResourcesCleanUp
  resource_type_list: ResourceTypeList
  resource_tags: {To: ResourceTags, Value: 'pairs(value)'}
  include_map: {To: IncludeMap, Type: Map, Schema: {account: ACCOUNT, orgunit: ORGUNIT}}
  exclude_map: {To: ExcludeMap, Type: Map, Schema: {account: ACCOUNT, orgunit: ORGUNIT}}
  security_service_policy_data: {To: SecurityServicePolicyData, Type: Map, Schema: {type: Type, managed_service_data: ManagedServiceData}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  ResourceType: 'first(self.resource_type, "ResourceTypeList")'
Attributes:
  id: {Value: ref()}
  arn: Arn
Checked:
  Against: requests
  Renamed: {DeleteUnusedFMManagedResources: ResourcesCleanUp}
  Differences:
    - Written: [DeleteAllPolicyResources=true, DeleteAllPolicyResources=false]
      Reason: the provider sends it when it deletes the policy, as a stack does
    - Written: [ResourcesCleanUp=false]
      Reason: Firewall Manager cleans nothing up unless asked
