Version: 1
ResourceType: {From: aws_vpclattice_target_group, To: AWS::VpcLattice::TargetGroup}
Properties:
  config:
    To: Config
    Type: Map
    Schema:
      health_check:
        To: HealthCheck
        Type: Map
        Schema:
          enabled: {To: Enabled, Default: true}
          health_check_interval_seconds: HealthCheckIntervalSeconds
          health_check_timeout_seconds: HealthCheckTimeoutSeconds
          healthy_threshold_count: HealthyThresholdCount
          matcher: {To: Matcher, Type: Map, Schema: {value: {To: HttpCode, Default: "200"}}}
          path: Path
          port: Port
          protocol: Protocol
          protocol_version: ProtocolVersion
          unhealthy_threshold_count: UnhealthyThresholdCount
      ip_address_type: IpAddressType
      lambda_event_structure_version: LambdaEventStructureVersion
      port: Port
      protocol: Protocol
      protocol_version: ProtocolVersion
      vpc_identifier: VpcIdentifier
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  id: Id
  arn: Arn
  status: Status
