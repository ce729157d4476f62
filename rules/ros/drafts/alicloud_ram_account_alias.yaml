Version: 1
Draft: true
ResourceType: {From: alicloud_ram_account_alias, To: ALIYUN::RAM::RamAccountAlias}
Properties:
  account_alias: AccountAlias
