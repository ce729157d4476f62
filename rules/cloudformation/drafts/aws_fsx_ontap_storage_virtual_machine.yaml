Version: 1
Draft: true
ResourceType: {From: aws_fsx_ontap_storage_virtual_machine, To: AWS::FSx::StorageVirtualMachine}
Properties:
  active_directory_configuration:
    To: ActiveDirectoryConfiguration
    Type: Map
    Schema:
      netbios_name: NetBiosName
      self_managed_active_directory_configuration:
        To: SelfManagedActiveDirectoryConfiguration
        Type: Map
        Schema:
          dns_ips: DnsIps
          domain_name: DomainName
          file_system_administrators_group: FileSystemAdministratorsGroup
          organizational_unit_distinguished_name: OrganizationalUnitDistinguishedName
          password: {To: Password, Secret: true}
          username: UserName
  file_system_id: FileSystemId
  name: Name
  root_volume_security_style: RootVolumeSecurityStyle
  svm_admin_password: {To: SvmAdminPassword, Secret: true}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: 'att("ResourceARN")'}
  id: {Value: ref()}
  uuid: UUID
