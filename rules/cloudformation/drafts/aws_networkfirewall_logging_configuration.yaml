Version: 1
Draft: true
ResourceType: {From: aws_networkfirewall_logging_configuration, To: AWS::NetworkFirewall::LoggingConfiguration}
Properties:
  enable_monitoring_dashboard: EnableMonitoringDashboard
  firewall_arn: FirewallArn
  logging_configuration:
    To: LoggingConfiguration
    Type: Map
    Schema:
      log_destination_config:
        To: LogDestinationConfigs
        Type: List
        Schema:
          log_destination: LogDestination
          log_destination_type: LogDestinationType
          log_type: LogType
Attributes:
  id: {Value: ref()}
