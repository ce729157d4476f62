Version: 1
Draft: true
ResourceType: {From: alicloud_alb_rule, To: ALIYUN::ALB::Rule}
Properties:
  direction: Direction
  listener_id: ListenerId
  priority: Priority
  rule_actions:
    To: RuleActions
    Type: List
    Schema:
      fixed_response_config:
        To: FixedResponseConfig
        Type: Map
        Schema:
          content: Content
          content_type: ContentType
          http_code: HttpCode
      forward_group_config:
        To: ForwardGroupConfig
        Type: Map
        Schema:
          server_group_sticky_session:
            To: ServerGroupStickySession
            Type: Map
            Schema:
              enabled: Enabled
              timeout: Timeout
          server_group_tuples:
            To: ServerGroupTuples
            Type: List
            Schema:
              server_group_id: ServerGroupId
              weight: {To: Weight, Default: 100}
      insert_header_config:
        To: InsertHeaderConfig
        Type: Map
        Schema:
          key: Key
          value: Value
          value_type: ValueType
      order: Order
      redirect_config:
        To: RedirectConfig
        Type: Map
        Schema:
          host: Host
          http_code: HttpCode
          path: Path
          port: Port
          protocol: Protocol
          query: Query
      remove_header_config:
        To: RemoveHeaderConfig
        Type: Map
        Schema:
          key: Key
      rewrite_config:
        To: RewriteConfig
        Type: Map
        Schema:
          host: Host
          path: Path
          query: Query
      traffic_limit_config:
        To: TrafficLimitConfig
        Type: Map
        Schema:
          per_ip_qps: PerIpQps
          qps: QPS
      traffic_mirror_config:
        To: TrafficMirrorConfig
        Type: Map
        Schema:
          mirror_group_config:
            To: MirrorGroupConfig
            Type: Map
            Schema:
              server_group_tuples:
                To: ServerGroupTuples
                Type: List
                Schema:
                  server_group_id: ServerGroupId
          target_type: TargetType
      type: Type
  rule_conditions:
    To: RuleConditions
    Type: List
    Schema:
      cookie_config:
        To: CookieConfig
        Type: Map
        Schema:
          values:
            To: Values
            Type: List
            Schema:
              key: Key
              value: Value
      header_config:
        To: HeaderConfig
        Type: Map
        Schema:
          key: Key
          values: Values
      host_config:
        To: HostConfig
        Type: Map
        Schema:
          values: Values
      method_config:
        To: MethodConfig
        Type: Map
        Schema:
          values: Values
      path_config:
        To: PathConfig
        Type: Map
        Schema:
          values: Values
      query_string_config:
        To: QueryStringConfig
        Type: Map
        Schema:
          values:
            To: Values
            Type: List
            Schema:
              key: Key
              value: Value
      source_ip_config:
        To: SourceIpConfig
        Type: Map
        Schema:
          values: Values
      type: Type
  rule_name: RuleName
# Unmapped: dry_run, rule_actions.cors_config, rule_conditions.response_header_config, rule_conditions.response_status_code_config
