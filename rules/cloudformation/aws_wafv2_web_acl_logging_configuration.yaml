Version: 1
ResourceType: {From: aws_wafv2_web_acl_logging_configuration, To: AWS::WAFv2::LoggingConfiguration}
Properties:
  resource_arn: ResourceArn
  log_destination_configs: LogDestinationConfigs
  redacted_fields:
    To: RedactedFields
    Type: List
    Schema:
      method: {To: Method, Type: Map, Schema: {}}
      query_string: {To: QueryString, Type: Map, Schema: {}}
      uri_path: {To: UriPath, Type: Map, Schema: {}}
      single_header: {To: SingleHeader, Type: Map, Schema: {name: Name}}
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
          requirement: Requirement
          condition:
            To: Conditions
            Type: List
            Schema:
              action_condition: {To: ActionCondition, Type: Map, Schema: {action: Action}}
              label_name_condition: {To: LabelNameCondition, Type: Map, Schema: {label_name: LabelName}}
Attributes:
  id: {Value: self.resource_arn}
Checked: {Against: requests}
