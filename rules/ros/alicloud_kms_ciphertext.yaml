Version: 1
ResourceType: {From: alicloud_kms_ciphertext}
Unsupported: ROS has no type that encrypts a value
