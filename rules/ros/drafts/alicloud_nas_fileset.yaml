Version: 1
Draft: true
ResourceType: {From: alicloud_nas_fileset, To: ALIYUN::NAS::Fileset}
Properties:
  description: Description
  file_system_id: FileSystemId
  file_system_path: FileSystemPath
# Unmapped: deletion_protection, dry_run
