Version: 1
Draft: true
ResourceType: {From: aws_config_configuration_aggregator, To: AWS::Config::ConfigurationAggregator}
Properties:
  account_aggregation_source:
    To: AccountAggregationSources
    Type: List
    Schema:
      account_ids: AccountIds
  name: ConfigurationAggregatorName
  organization_aggregation_source:
    To: OrganizationAggregationSource
    Type: Map
    Schema:
      role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ConfigurationAggregatorArn
# Unmapped: account_aggregation_source.all_regions, account_aggregation_source.regions, organization_aggregation_source.all_regions, organization_aggregation_source.regions
