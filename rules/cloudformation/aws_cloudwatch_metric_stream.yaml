Version: 1
ResourceType: {From: aws_cloudwatch_metric_stream, To: AWS::CloudWatch::MetricStream}
Properties:
  firehose_arn: FirehoseArn
  role_arn: RoleArn
  output_format: OutputFormat
  include_linked_accounts_metrics: IncludeLinkedAccountsMetrics
  include_filter:
    To: IncludeFilters
    Type: List
    Schema:
      namespace: Namespace
      metric_names: MetricNames
  exclude_filter:
    To: ExcludeFilters
    Type: List
    Schema:
      namespace: Namespace
      metric_names: MetricNames
  statistics_configuration:
    To: StatisticsConfigurations
    Type: List
    Schema:
      additional_statistics: AdditionalStatistics
      include_metric:
        To: IncludeMetrics
        Type: List
        Schema:
          namespace: Namespace
          metric_name: MetricName
  tags: {To: Tags, Handler: tags_dict_to_list}
Let:
  name: 'first(self.name, unique_name(first(self.name_prefix, "terraform-")))'
Set: {Name: name}
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: Arn
  state: State
  creation_date: CreationDate
  last_update_date: LastUpdateDate
