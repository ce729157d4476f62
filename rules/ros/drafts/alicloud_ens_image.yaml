Version: 1
Draft: true
ResourceType: {From: alicloud_ens_image, To: ALIYUN::ENS::Image}
Properties:
  delete_after_image_upload: DeleteAfterImageUpload
  image_name: ImageName
  instance_id: InstanceId
Attributes:
  create_time: CreateTime
  id: ImageId
# Unmapped: target_oss_region_id
