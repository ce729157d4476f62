Version: 1
Draft: true
ResourceType: {From: aws_fms_policy, To: AWS::FMS::Policy}
Properties:
  delete_all_policy_resources: DeleteAllPolicyResources
  description: PolicyDescription
  exclude_map:
    To: ExcludeMap
    Type: Map
    Schema:
      account: ACCOUNT
      orgunit: ORGUNIT
  exclude_resource_tags: ExcludeResourceTags
  include_map:
    To: IncludeMap
    Type: Map
    Schema:
      account: ACCOUNT
      orgunit: ORGUNIT
  name: PolicyName
  remediation_enabled: RemediationEnabled
  resource_set_ids: ResourceSetIds
  resource_tag_logical_operator: ResourceTagLogicalOperator
  resource_tags: {To: ResourceTags, Handler: tags_dict_to_list}
  resource_type: ResourceType
  resource_type_list: ResourceTypeList
  security_service_policy_data:
    To: SecurityServicePolicyData
    Type: Map
    Schema:
      managed_service_data: ManagedServiceData
      policy_option:
        To: PolicyOption
        Type: Map
        Schema:
          network_acl_common_policy:
            To: NetworkAclCommonPolicy
            Type: Map
            Schema:
              network_acl_entry_set:
                To: NetworkAclEntrySet
                Type: Map
                Schema:
                  first_entry:
                    To: FirstEntries
                    Type: List
                    Schema:
                      cidr_block: CidrBlock
                      egress: Egress
                      icmp_type_code:
                        To: IcmpTypeCode
                        Type: Map
                        Schema:
                          code: Code
                          type: Type
                      ipv6_cidr_block: Ipv6CidrBlock
                      port_range:
                        To: PortRange
                        Type: Map
                        Schema:
                          from: From
                          to: To
                      protocol: Protocol
                      rule_action: RuleAction
                  force_remediate_for_first_entries: ForceRemediateForFirstEntries
                  force_remediate_for_last_entries: ForceRemediateForLastEntries
                  last_entry:
                    To: LastEntries
                    Type: List
                    Schema:
                      cidr_block: CidrBlock
                      egress: Egress
                      icmp_type_code:
                        To: IcmpTypeCode
                        Type: Map
                        Schema:
                          code: Code
                          type: Type
                      ipv6_cidr_block: Ipv6CidrBlock
                      port_range:
                        To: PortRange
                        Type: Map
                        Schema:
                          from: From
                          to: To
                      protocol: Protocol
                      rule_action: RuleAction
          network_firewall_policy:
            To: NetworkFirewallPolicy
            Type: Map
            Schema:
              firewall_deployment_model: FirewallDeploymentModel
          third_party_firewall_policy:
            To: ThirdPartyFirewallPolicy
            Type: Map
            Schema:
              firewall_deployment_model: FirewallDeploymentModel
      type: Type
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: delete_unused_fm_managed_resources
