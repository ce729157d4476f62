Version: 1
Draft: true
ResourceType: {From: aws_config_organization_managed_rule, To: AWS::Config::OrganizationConfigRule}
Properties:
  excluded_accounts: ExcludedAccounts
  name: OrganizationConfigRuleName
Attributes:
  id: {Value: ref()}
# Unmapped: description, input_parameters, maximum_execution_frequency, resource_id_scope, resource_types_scope, rule_identifier, tag_key_scope, tag_value_scope
