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
  force: {Harmless: it only lets Terraform delete an image that is in use}
  delete_auto_snapshot: {Harmless: it only says whether Terraform deletes the snapshots with the image}
Set:
  DestinationRegionId: region
Attributes:
  id: ImageId
