Version: 1
Draft: true
ResourceType: {From: aws_wafv2_web_acl_logging_configuration, To: AWS::WAFv2::LoggingConfiguration}
Properties:
  log_destination_configs: LogDestinationConfigs
  logging_filter:
    To: LoggingFilter
    Type: Map
    Schema:
      default_behavior: DefaultBehavior
      filter:
        To: Filters
        Type: List
        Schema:
          behavior: Behavior
          condition:
            To: Conditions
            Type: List
            Schema:
              action_condition:
                To: ActionCondition
                Type: Map
                Schema:
                  action: Action
              label_name_condition:
                To: LabelNameCondition
                Type: Map
                Schema:
                  label_name: LabelName
          requirement: Requirement
  redacted_fields:
    To: RedactedFields
    Type: List
    Schema:
      single_header:
        To: SingleHeader
        Type: Map
        Schema:
          name: Name
  resource_arn: ResourceArn
# Unmapped: redacted_fields.method, redacted_fields.query_string, redacted_fields.uri_path
