Version: 1
ResourceType: {From: aws_config_configuration_aggregator, To: AWS::Config::ConfigurationAggregator}
Properties:
  name: ConfigurationAggregatorName
  account_aggregation_source: {To: AccountAggregationSources, Type: List, Schema: {account_ids: AccountIds, all_regions: {To: AllAwsRegions, Default: false}, regions: AwsRegions}}
  organization_aggregation_source: {To: OrganizationAggregationSource, Type: Map, Schema: {role_arn: RoleArn, all_regions: {To: AllAwsRegions, Default: false}, regions: AwsRegions}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: ConfigurationAggregatorArn
