Version: 1
Draft: true
ResourceType: {From: alicloud_threat_detection_anti_brute_force_rule, To: ALIYUN::ThreatDetection::AntiBruteForceRule}
Properties:
  anti_brute_force_rule_name: AntiBruteForceRuleName
  default_rule: DefaultRule
  fail_count: FailCount
  forbidden_time: ForbiddenTime
  span: Span
  uuid_list: UuidList
Attributes:
  id: AntiBruteForceRuleId
# Unmapped: protocol_type
