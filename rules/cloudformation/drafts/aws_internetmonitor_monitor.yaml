Version: 1
Draft: true
ResourceType: {From: aws_internetmonitor_monitor, To: AWS::InternetMonitor::Monitor}
Properties:
  health_events_config:
    To: HealthEventsConfig
    Type: Map
    Schema:
      availability_score_threshold: AvailabilityScoreThreshold
      performance_score_threshold: PerformanceScoreThreshold
  internet_measurements_log_delivery:
    To: InternetMeasurementsLogDelivery
    Type: Map
    Schema:
      s3_config:
        To: S3Config
        Type: Map
        Schema:
          bucket_name: BucketName
          bucket_prefix: BucketPrefix
          log_delivery_status: LogDeliveryStatus
  max_city_networks_to_monitor: MaxCityNetworksToMonitor
  monitor_name: MonitorName
  resources: Resources
  status: Status
  tags: {To: Tags, Handler: tags_dict_to_list}
  traffic_percentage_to_monitor: TrafficPercentageToMonitor
Attributes:
  arn: MonitorArn
