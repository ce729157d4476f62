Version: 1
Draft: true
ResourceType: {From: aws_networkfirewall_firewall_policy, To: AWS::NetworkFirewall::FirewallPolicy}
Properties:
  description: Description
  firewall_policy:
    To: FirewallPolicy
    Type: Map
    Schema:
      enable_tls_session_holding: EnableTLSSessionHolding
      stateful_default_actions: StatefulDefaultActions
      stateful_engine_options:
        To: StatefulEngineOptions
        Type: Map
        Schema:
          flow_timeouts:
            To: FlowTimeouts
            Type: Map
            Schema:
              tcp_idle_timeout_seconds: TcpIdleTimeoutSeconds
          rule_order: RuleOrder
          stream_exception_policy: StreamExceptionPolicy
      stateful_rule_group_reference:
        To: StatefulRuleGroupReferences
        Type: List
        Schema:
          override:
            To: Override
            Type: Map
            Schema:
              action: Action
          priority: Priority
          resource_arn: ResourceArn
      stateless_custom_action:
        To: StatelessCustomActions
        Type: List
        Schema:
          action_definition:
            To: ActionDefinition
            Type: Map
            Schema:
              publish_metric_action:
                To: PublishMetricAction
                Type: Map
                Schema:
                  dimension:
                    To: Dimensions
                    Type: List
                    Schema:
                      value: Value
          action_name: ActionName
      stateless_default_actions: StatelessDefaultActions
      stateless_fragment_default_actions: StatelessFragmentDefaultActions
      stateless_rule_group_reference:
        To: StatelessRuleGroupReferences
        Type: List
        Schema:
          priority: Priority
          resource_arn: ResourceArn
      tls_inspection_configuration_arn: TLSInspectionConfigurationArn
  name: FirewallPolicyName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: FirewallPolicyArn
  id: {Value: ref()}
# Unmapped: encryption_configuration, firewall_policy.policy_variables, firewall_policy.stateful_rule_group_reference.deep_threat_inspection
