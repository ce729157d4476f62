Version: 1
ResourceType: {From: alicloud_cloud_sso_directory, To: ALIYUN::CloudSSO::Directory}
Properties:
  directory_name: DirectoryName
  scim_synchronization_status: {Only: [Disabled], Harmless: SCIM is off in a new directory}
Attributes:
  id: DirectoryId
Checked: source
