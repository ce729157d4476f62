Version: 1
Draft: true
ResourceType: {From: alicloud_image_share_permission, To: ALIYUN::ECS::ImageSharePermission}
Properties:
  image_id: ImageId
# Unmapped: account_id
