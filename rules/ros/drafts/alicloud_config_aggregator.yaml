Version: 1
Draft: true
ResourceType: {From: alicloud_config_aggregator, To: ALIYUN::Config::Aggregator}
Properties:
  aggregator_accounts:
    To: AggregatorAccounts
    Type: List
    Schema:
      account_id: AccountId
      account_name: AccountName
      account_type: AccountType
  aggregator_name: AggregatorName
  aggregator_type: AggregatorType
  description: Description
  folder_id: FolderId
Attributes:
  id: AggregatorId
