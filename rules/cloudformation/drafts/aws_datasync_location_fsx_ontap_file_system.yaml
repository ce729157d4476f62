Version: 1
Draft: true
ResourceType: {From: aws_datasync_location_fsx_ontap_file_system, To: AWS::DataSync::LocationFSxONTAP}
Properties:
  protocol:
    To: Protocol
    Type: Map
    Schema:
      nfs:
        To: NFS
        Type: Map
        Schema:
          mount_options:
            To: MountOptions
            Type: Map
            Schema:
              version: Version
      smb:
        To: SMB
        Type: Map
        Schema:
          domain: Domain
          mount_options:
            To: MountOptions
            Type: Map
            Schema:
              version: Version
          password: {To: Password, Secret: true}
          user: User
  security_group_arns: SecurityGroupArns
  storage_virtual_machine_arn: StorageVirtualMachineArn
  subdirectory: Subdirectory
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: ref()}
  fsx_filesystem_arn: FsxFilesystemArn
