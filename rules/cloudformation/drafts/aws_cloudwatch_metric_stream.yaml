Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_metric_stream, To: AWS::CloudWatch::MetricStream}
Properties:
  exclude_filter:
    To: ExcludeFilters
    Type: List
    Schema:
      metric_names: MetricNames
      namespace: Namespace
  firehose_arn: FirehoseArn
  include_filter:
    To: IncludeFilters
    Type: List
    Schema:
      metric_names: MetricNames
      namespace: Namespace
  include_linked_accounts_metrics: IncludeLinkedAccountsMetrics
  name: Name
  output_format: OutputFormat
  role_arn: RoleArn
  statistics_configuration:
    To: StatisticsConfigurations
    Type: List
    Schema:
      additional_statistics: AdditionalStatistics
      include_metric:
        To: IncludeMetrics
        Type: List
        Schema:
          metric_name: MetricName
          namespace: Namespace
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  creation_date: CreationDate
  last_update_date: LastUpdateDate
  name: {Value: ref()}
  state: State
# Unmapped: name_prefix
