Version: 1
ResourceType: {From: alicloud_image_copy, To: ALIYUN::ECS::CopyImage}
Properties:
  source_image_id: ImageId
  source_region_id: SourceRegionId
  encrypted: Encrypted
  image_name: DestinationImageName
  description: DestinationDescription
  kms_key_id: KMSKeyId
  tags: {To: Tag, Handler: tags_dict_to_list}
  force: {OnDelete: 'the stack may not delete an image that instances use; then delete it by hand, with force'}
  delete_auto_snapshot: {OnDelete: 'the stack may leave the image''s snapshots behind; delete them afterwards'}
Set:
  DestinationRegionId: region
Attributes:
  id: ImageId
