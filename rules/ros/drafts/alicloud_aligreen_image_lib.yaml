Version: 1
Draft: true
ResourceType: {From: alicloud_aligreen_image_lib, To: ALIYUN::Aligreen::ImageLib}
Properties:
  biz_types: BizTypes
  category: Category
  enable: Enable
  image_lib_name: ImageLibName
  scene: Scene
Attributes:
  enable: Enable
  id: ImageLibId
