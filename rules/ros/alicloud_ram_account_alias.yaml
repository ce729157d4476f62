Version: 1
ResourceType: {From: alicloud_ram_account_alias, To: ALIYUN::RAM::RamAccountAlias}
Properties:
  account_alias: AccountAlias
# The provider leaves the alias in place when it destroys this.
Beside: {DeletionPolicy: '"Retain"'}
Attributes:
  id: {Value: account}
Checked: source
