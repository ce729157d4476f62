Version: 1
ResourceType: {From: alicloud_ram_account_alias, To: ALIYUN::RAM::RamAccountAlias}
Properties:
  account_alias: AccountAlias
Attributes:
  id: {Value: account}
