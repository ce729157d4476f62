Version: 1
Draft: true
ResourceType: {From: alicloud_cloud_storage_gateway_storage_bundle, To: ALIYUN::CloudStorageGateway::StorageBundle}
Properties:
  description: Description
  storage_bundle_name: StorageBundleName
Attributes:
  id: StorageBundleId
