Version: 1
Draft: true
ResourceType: {From: aws_networkfirewall_rule_group, To: AWS::NetworkFirewall::RuleGroup}
Properties:
  capacity: Capacity
  description: Description
  name: RuleGroupName
  rule_group:
    To: RuleGroup
    Type: Map
    Schema:
      rules_source:
        To: RulesSource
        Type: Map
        Schema:
          rules_source_list:
            To: RulesSourceList
            Type: Map
            Schema:
              generated_rules_type: GeneratedRulesType
              target_types: TargetTypes
              targets: Targets
          rules_string: RulesString
          stateful_rule:
            To: StatefulRules
            Type: List
            Schema:
              action: Action
              header:
                To: Header
                Type: Map
                Schema:
                  destination: Destination
                  destination_port: DestinationPort
                  direction: Direction
                  protocol: Protocol
                  source: Source
                  source_port: SourcePort
              rule_option:
                To: RuleOptions
                Type: List
                Schema:
                  keyword: Keyword
                  settings: Settings
          stateless_rules_and_custom_actions:
            To: StatelessRulesAndCustomActions
            Type: Map
            Schema:
              custom_action:
                To: CustomActions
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
              stateless_rule:
                To: StatelessRules
                Type: List
                Schema:
                  priority: Priority
                  rule_definition:
                    To: RuleDefinition
                    Type: Map
                    Schema:
                      actions: Actions
                      match_attributes:
                        To: MatchAttributes
                        Type: Map
                        Schema:
                          destination:
                            To: Destinations
                            Type: List
                            Schema:
                              address_definition: AddressDefinition
                          destination_port:
                            To: DestinationPorts
                            Type: List
                            Schema:
                              from_port: FromPort
                              to_port: ToPort
                          protocols: Protocols
                          source:
                            To: Sources
                            Type: List
                            Schema:
                              address_definition: AddressDefinition
                          source_port:
                            To: SourcePorts
                            Type: List
                            Schema:
                              from_port: FromPort
                              to_port: ToPort
                          tcp_flag:
                            To: TCPFlags
                            Type: List
                            Schema:
                              flags: Flags
                              masks: Masks
      stateful_rule_options:
        To: StatefulRuleOptions
        Type: Map
        Schema:
          rule_order: RuleOrder
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  arn: RuleGroupArn
  id: {Value: ref()}
# Unmapped: encryption_configuration, rule_group.reference_sets, rule_group.rule_variables, rules
