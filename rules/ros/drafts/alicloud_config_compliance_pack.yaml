Version: 1
Draft: true
ResourceType: {From: alicloud_config_compliance_pack, To: ALIYUN::Config::CompliancePack}
Properties:
  compliance_pack_name: CompliancePackName
  compliance_pack_template_id: CompliancePackTemplateId
  config_rule_ids:
    To: ConfigRuleIds
    Type: List
    Schema:
      config_rule_id: ConfigRuleId
  config_rules:
    To: ConfigRules
    Type: List
    Schema:
      config_rule_parameters:
        To: ConfigRuleParameters
        Type: List
        Schema:
          parameter_name: ParameterName
          parameter_value: ParameterValue
      managed_rule_identifier: ManagedRuleIdentifier
  description: Description
  risk_level: RiskLevel
Attributes:
  id: CompliancePackId
