FROM swift:6.3-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends make
COPY . /source
RUN make -C /source package

FROM debian:bookworm-slim
COPY --from=build /source/dist/*.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends /tmp/*.deb \
    age libfreexl1 libvips-tools poppler-utils python3-pip qpdf rclone && rm -rf /var/lib/apt/lists/* /tmp/*.deb
USER outlay
ENV OUTLAY_DATA=/var/lib/outlay
VOLUME /var/lib/outlay
EXPOSE 8417
ENTRYPOINT ["outlay"]
CMD ["serve", "--lan"]
